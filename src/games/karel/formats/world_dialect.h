/* The two forms of a .w file. Stanford's Java and Python libraries write the same world
 * differently, and read a missing bag and a repeated pile differently. Each language names the one
 * it follows. */
#pragma once

typedef enum { WORLD_DIALECT_JAVA, WORLD_DIALECT_PYTHON, WORLD_DIALECT_COUNT } WorldDialect;
