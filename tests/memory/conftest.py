from tests.memory.household import real, simulated

__all__ = ["real", "simulated"]
