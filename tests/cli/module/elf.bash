# What an ELF file asks of the loader, and offers it.

symbols_exported() { readelf --wide --dyn-syms "$1" | awk '$5 ~ /GLOBAL|WEAK|UNIQUE/ && $7 != "UND" { print $8 }'; }

# The dynamic loader is left out: it is part of libc, and holds the stack protector's value on ARM.
libraries_needed() { readelf --dynamic "$1" | sed -n '/NEEDED/{/\[ld-linux/d;s/.*\[\(.*\)\.so.*/\1/p}' | sort; }
