"""Training the encoder that judge/english/encoder.py runs. README.md says how."""
