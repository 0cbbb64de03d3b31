from karel.stanfordkarel import *

def main():
    while front_is_clear():
        fill_gap()
        move()
    fill_gap()

def fill_gap():
    if no_beepers_present():
        put_beeper()

if __name__ == "__main__":
    run_karel_program()
