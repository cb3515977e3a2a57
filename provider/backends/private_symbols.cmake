# cmake -DNM=... -DOBJCOPY=... -DBACKEND=name -DIN=object -DOUT=object -P private_symbols.cmake
#
# Of several copies of an inline function or a template instance the linker keeps any one, whatever instructions it was
# compiled to. So each such symbol that a back end defines gets the suffix .BACKEND, even one of the standard library's.
# They are the C++ symbols that are weak (V, W), unique (u), or name a group of sections (n).
execute_process(COMMAND ${NM} --defined-only ${IN} OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [VWun] _Z[^\n]+" shared "${listing}")
list(TRANSFORM shared REPLACE "^ . (.+)" "\\1 \\1.${BACKEND}\n")
file(WRITE ${OUT}.symbols "" ${shared})
execute_process(COMMAND ${OBJCOPY} --redefine-syms=${OUT}.symbols ${IN} ${OUT} COMMAND_ERROR_IS_FATAL ANY)
