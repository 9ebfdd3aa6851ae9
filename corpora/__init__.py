"""The judge's data. README.md lists its sources and licences."""

from pathlib import Path

ROOT = Path(__file__).parent
