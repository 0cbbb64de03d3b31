from karel.stanfordkarel import *

def main():
    move()
    move()
    pick_beeper()
    move()
    move()
    put_beeper()

if __name__ == "__main__":
    run_karel_program()
