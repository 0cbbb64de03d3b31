from karel.stanfordkarel import *

def main():
    move()
    for i in range(25):
        put_beeper()
    move()

if __name__ == "__main__":
    run_karel_program()
