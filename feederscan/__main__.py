from feederscan.cli import main

main()
