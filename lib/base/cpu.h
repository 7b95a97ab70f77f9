/* Vector code. A kernel is plain C with loops over LANES, compiled once for each instruction set. It gives
 * the same bits on all of them, because no sum is reordered and no multiplication is fused. */
#ifndef STL_CPU_H
#define STL_CPU_H

/* The baseline has NEON on 64-bit Arm, and SSE2 on x86-64. */
typedef enum { ISA_BASELINE, ISA_AVX2, ISA_AVX512, ISAS } instruction_set;

enum { LANES = 16 };

/* Without the pragma, GCC unrolls so short a loop before it tries to vectorise it. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define EACH_OF(count, lane) _Pragma("omp simd") for (int lane = 0; lane < (count); lane++)
#define EACH_LANE(lane) EACH_OF (LANES, lane)

/* For a short loop inside a vector loop, or one whose rounds differ. */
#define UNROLLED _Pragma("GCC unroll 16")

/* For a kernel and whatever it calls in its loops, which must become part of each copy. */
#define INLINE static inline __attribute__((always_inline))

/* In the same order on every processor. */
INLINE double sum_lanes(const double *lanes) {
    typedef double quarter __attribute__((vector_size(32), aligned(8), may_alias));
    const quarter *parts = (const quarter *)lanes;
    quarter four = (parts[0] + parts[2]) + (parts[1] + parts[3]);
    return (four[0] + four[2]) + (four[1] + four[3]);
}

/* The widest that this processor runs. */
instruction_set stl_cpu_find_widest(void);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define KERNEL_COPY(name, suffix, target, parameters, arguments)  \
    __attribute__((target)) static void name##suffix parameters { \
        name arguments;                                           \
    }

/* Makes name_on[], a copy of an INLINE void function for each instruction set. */
#define KERNEL(name, parameters, arguments) KERNEL_COPIES(name, parameters, arguments)

#ifdef __x86_64__
#define FOR_AVX2 target("avx2,bmi,bmi2,popcnt")
#define FOR_AVX512 target("avx512f,avx512vl,avx512bw,avx512dq,bmi,bmi2,popcnt")
#define KERNEL_COPIES(name, parameters, arguments)                \
    KERNEL_COPY(name, _baseline, , parameters, arguments)         \
    KERNEL_COPY(name, _avx2, FOR_AVX2, parameters, arguments)     \
    KERNEL_COPY(name, _avx512, FOR_AVX512, parameters, arguments) \
    static void(*const name##_on[ISAS]) parameters = {name##_baseline, name##_avx2, name##_avx512}
#else
#define KERNEL_COPIES(name, parameters, arguments)        \
    KERNEL_COPY(name, _baseline, , parameters, arguments) \
    static void(*const name##_on[ISAS]) parameters = {name##_baseline, name##_baseline, name##_baseline}
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
