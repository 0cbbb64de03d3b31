from karel.stanfordkarel import *

def main():
    for side in range(4):
        for i in range(4):
            put_beeper()
            move()
        turn_left()

if __name__ == "__main__":
    run_karel_program()
