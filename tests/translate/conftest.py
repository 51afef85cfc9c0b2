import pytest

import simdemu


@pytest.fixture
def write(tmp_path):
    def written(text, name="source.c"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return written


@pytest.fixture
def load(write):
    """Load source text."""

    def loaded(text, name="source.c", arch="x86_64", **options):
        return simdemu.load(write(text, name), arch=arch, **options)

    return loaded


@pytest.fixture(params=["step", "compiled"])
def on_x86(request):
    with simdemu.target("x86_64", engine=request.param):
        yield
