from frankensheet.cli import main

main()
