from pathpairs.cli import main

raise SystemExit(main())
