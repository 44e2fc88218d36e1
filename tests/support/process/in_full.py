"""`hunch`, with new servers posting a card for each result, so that tests can count those."""

import runpy

if __name__ == "__main__":
    from hunch.store.core import servers
    from tests.support.full_results import ensure_with_full_results

    servers.ensure = ensure_with_full_results
    runpy.run_module("hunch", run_name="__main__")
