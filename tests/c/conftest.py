import pytest

import simdemu


@pytest.fixture(params=["step", "compiled"])
def engine(request):
    return request.param


@pytest.fixture
def on_x86(engine):
    with simdemu.target("x86_64", engine=engine) as target:
        yield target
