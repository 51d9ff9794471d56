import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own folder of settings and saves, in English and in colour."""
    folder = tmp_path / "home"
    monkeypatch.setenv("KOSTLIVEC_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for variable in ("NO_COLOR", "LANGUAGE", "KOSTLIVEC_INVITE", "VISUAL", "EDITOR", "COLORFGBG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With KOSTLIVEC_NO_SKIPS set, as in CI, a skipped test has failed."""
    report = yield
    if report.skipped and os.environ.get("KOSTLIVEC_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skipped, and no skip is allowed: {report.longrepr}"
    return report
