"""The failures that a user can mend. Their messages are shown as they are, with no traceback."""


class SmartHomeError(Exception):
    """Base of every error whose message is meant for the user."""


class FileError(SmartHomeError):
    """A house, ontology or weights file is faulty. The message gives file, place and cause."""


class InputError(SmartHomeError):
    """A turn or a request is malformed or too large. The conversation is untouched."""


class ModelUnavailableError(SmartHomeError):
    """A pretrained model is neither on this machine nor within reach."""


class AudioDeviceError(SmartHomeError):
    """There is no working microphone or speaker."""


class ConsentError(SmartHomeError):
    """A change was stopped, because it would have opened something without a yes."""


class StoreError(SmartHomeError):
    """What the house remembers cannot be read or written. Nothing in it was destroyed."""
