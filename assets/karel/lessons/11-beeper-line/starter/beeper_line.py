from karel.stanfordkarel import *

def main():
    # Your program goes here.
    pass

if __name__ == "__main__":
    run_karel_program()
