"""The pretrained models that training starts from. training/README.md credits them."""

from typing import NamedTuple

from huggingface_hub import hf_hub_download


class Source(NamedTuple):
    name: str
    revision: str

    def file(self, name: str) -> str:
        return str(hf_hub_download(self.name, name, revision=self.revision))


TEACHER = Source("FacebookAI/roberta-large", "722cf37b1afa9454edce342e7895e588b6ff1d59")
STUDENT = Source(
    "sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be"
)
WRITER = Source("HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2")
