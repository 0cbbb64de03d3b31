from karel.stanfordkarel import *

def main():
    while front_is_clear():
        pick_beeper()
        move()
    # The last corner has no move after it.
    pick_beeper()

if __name__ == "__main__":
    run_karel_program()
