import game


def test_the_version_is_printed(run):
    assert run("--version") == (0, f"pentomino {game.__version__}\n", "")
