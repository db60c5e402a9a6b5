"""Goals in a house, the policy that acts on the belief about them, and the replies."""
