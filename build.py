"""Build, serve, test or benchmark Path Pairs. Each command installs what it needs."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Path Pairs needs Python 3.11 or later.")

import argparse

from tools import checks, serving, site
from tools.project import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("build", help="write the site to dist/ (the default)")
    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=int, help="8000 if that is free, else any; 0 is any")
    test = commands.add_parser("test", help="run every check, or one")
    test.add_argument("check", nargs="?", choices=checks.CHECKS)
    test.add_argument("arguments", nargs=argparse.REMAINDER, help="passed to the check's own tool")
    commands.add_parser("format", help="format the sources").add_argument("paths", nargs="*")
    bench = commands.add_parser("bench", help="run a benchmark from tests/benchmarks/")
    bench.add_argument("name", choices=checks.benchmarks())
    bench.add_argument("arguments", nargs=argparse.REMAINDER, help="passed to the benchmark")

    options = parser.parse_args()
    if options.command == "serve":
        serving.serve(site.build(), options.port)
    elif options.command == "test":
        checks.run_checks(options.check, options.arguments)
    elif options.command == "format":
        checks.format_sources(options.paths)
    elif options.command == "bench":
        checks.run_benchmark(options.name, options.arguments)
    else:
        print(f"The site is in {site.build()}")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
