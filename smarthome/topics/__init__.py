"""What a conversation is about, and which next steps that suggests."""
