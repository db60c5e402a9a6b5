# Words for a house that Home Assistant runs, and for `smarthome serve`.
format: 1

# The rooms that stand in where Home Assistant names none.
only_room: house
no_area: unassigned
unknown_room: unknown room

unreachable: "I've lost the connection to Home Assistant."
failed: "Sorry, something went wrong."
