"""Training the network that judge/english/network.py runs. README.md says how."""
