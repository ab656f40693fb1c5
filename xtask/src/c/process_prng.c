// Rust's standard library takes its random bytes from bcryptprimitives.dll, which Wine 8 lacks.

#include <windows.h>

#include <ntsecapi.h>

BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) { return RtlGenRandom(bytes, (ULONG)length); }
