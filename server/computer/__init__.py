"""The computer's play. It knows what its seat's phone is sent, and answers with ordinary plans."""

from server.computer.player import think

__all__ = ["think"]
