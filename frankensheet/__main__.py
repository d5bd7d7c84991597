from frankensheet.cli.main import main

main()
