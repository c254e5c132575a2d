/* Says which build of the kernels suits this processor. The builds are listed in kernels.py. */

#ifdef __x86_64__

#include <cpuid.h>
#include <stddef.h>

#define BIT(number) (1u << (number))

struct answer {
    unsigned eax, ebx, ecx, edx;
};

/* Ask the processor one of its numbered questions. All is 0 if it does not know the question. */
static struct answer ask(unsigned leaf) {
    struct answer answer = {0, 0, 0, 0};
    if (leaf <= (unsigned)__get_cpuid_max(leaf & BIT(31), NULL))
        __cpuid_count(leaf, 0, answer.eax, answer.ebx, answer.ecx, answer.edx);
    return answer;
}

static int has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

static int runs_v2(void) {
    unsigned wanted = bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT | bit_CMPXCHG16B;
    unsigned lahf = BIT(0);
    return has_all(ask(1).ecx, wanted) && has_all(ask(0x80000001).ecx, lahf);
}

/* Whether the operating system saves the wide registers of AVX when it switches tasks. */
static int system_allows_avx(void) {
    unsigned saved, unused;
    if (!has_all(ask(1).ecx, bit_OSXSAVE))
        return 0;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
    return has_all(saved, BIT(1) | BIT(2));
}

static int runs_v3(void) {
    unsigned bmi1 = BIT(3), avx2 = BIT(5), bmi2 = BIT(8), lzcnt = BIT(5);
    return has_all(ask(1).ecx, bit_AVX | bit_FMA | bit_F16C | bit_MOVBE) &&
           has_all(ask(7).ebx, bmi1 | avx2 | bmi2) && has_all(ask(0x80000001).ecx, lzcnt) &&
           system_allows_avx();
}

/* AMD's families 0x15 to 0x18, up to Zen 2, have the bit-extract instruction, but it is slow. */
static int extracts_slowly(void) {
    unsigned version = ask(1).eax;
    unsigned family = (version >> 8 & 0xf) + (version >> 20 & 0xff);
    return ask(0).ebx != signature_INTEL_ebx && family < 0x19;
}

/* Return the build's name, or NULL if the processor is too old for any. */
const char *best_build(void) {
    if (!runs_v2())
        return NULL;
    return runs_v3() && !extracts_slowly() ? "x86-64-v3" : "x86-64-v2";
}

#else

const char *best_build(void) { return "generic"; }

#endif
