from tutorial.cli.main import main

main()
