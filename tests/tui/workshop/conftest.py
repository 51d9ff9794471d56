import pytest


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "my.yaml"
    path.write_bytes(b"# mine\r\nname: Mine\r\ncards:\r\n    spine: 12  # backs\r\n    skull: 4\r\n")
    return path
