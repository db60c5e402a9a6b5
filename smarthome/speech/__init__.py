"""Sound in and out: the microphone, recognisers, the voice, the speaker and taking turns."""
