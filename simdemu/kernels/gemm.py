"""Matrix multiplication, transliterated from gemm.c of MindSpore's nnacl (see NOTICE)."""

from simdemu import c as C  # the original has locals named c
from simdemu import kernel


@kernel
def gemm_not_trana_not_tranb(
    M: C.int,
    N: C.int,
    K: C.int,
    alpha: C.float,
    mat_a: C.ptr[C.float],
    lda: C.int,
    mat_b: C.ptr[C.float],
    ldb: C.int,
    mat_c: C.ptr[C.float],
    ldc: C.int,
) -> None:
    block_size = 4
    block_mod = N % block_size
    block_c4 = N - block_mod

    for i in range(M):
        for k in range(K):
            a = alpha * mat_a[i * lda + k]
            j = 0
            while j < block_c4:
                b = C.address_of(mat_b[k * ldb + j])
                c = C.address_of(mat_c[i * ldc + j])
                c[0] += a * b[0]
                c[1] += a * b[1]
                c[2] += a * b[2]
                c[3] += a * b[3]
                j += block_size
            while j < N:
                mat_c[i * ldc + j] += a * mat_b[k * ldb + j]
                j += 1


@kernel
def gemm_not_trana_tranb(
    M: C.int,
    N: C.int,
    K: C.int,
    alpha: C.float,
    mat_a: C.ptr[C.float],
    lda: C.int,
    mat_b: C.ptr[C.float],
    ldb: C.int,
    mat_c: C.ptr[C.float],
    ldc: C.int,
) -> None:
    block_size = 4
    block_mod = K % block_size
    block_c4 = K - block_mod

    for i in range(M):
        for j in range(N):
            sum = C.float(0)
            k = 0
            while k < block_c4:
                a = C.address_of(mat_a[i * lda + k])
                b = C.address_of(mat_b[j * ldb + k])
                sum += alpha * a[0] * b[0]
                sum += alpha * a[1] * b[1]
                sum += alpha * a[2] * b[2]
                sum += alpha * a[3] * b[3]
                k += block_size
            while k < K:
                sum += alpha * mat_a[i * lda + k] * mat_b[j * ldb + k]
                k += 1
            mat_c[i * ldc + j] += sum


@kernel
def gemm_trana_not_tranb(
    M: C.int,
    N: C.int,
    K: C.int,
    alpha: C.float,
    mat_a: C.ptr[C.float],
    lda: C.int,
    mat_b: C.ptr[C.float],
    ldb: C.int,
    mat_c: C.ptr[C.float],
    ldc: C.int,
) -> None:
    block_size = 4
    block_mod = N % block_size
    block_c4 = N - block_mod

    for i in range(M):
        for k in range(K):
            a = alpha * mat_a[k * lda + i]
            j = 0
            while j < block_c4:
                b = C.address_of(mat_b[k * ldb + j])
                c = C.address_of(mat_c[i * ldc + j])
                c[0] += a * b[0]
                c[1] += a * b[1]
                c[2] += a * b[2]
                c[3] += a * b[3]
                j += block_size
            while j < N:
                mat_c[i * ldc + j] += a * mat_b[k * ldb + j]
                j += 1


@kernel
def gemm_trana_tranb(
    M: C.int,
    N: C.int,
    K: C.int,
    alpha: C.float,
    mat_a: C.ptr[C.float],
    lda: C.int,
    mat_b: C.ptr[C.float],
    ldb: C.int,
    mat_c: C.ptr[C.float],
    ldc: C.int,
) -> None:
    block_size = 4
    k_block_mod = K % block_size
    k_block_c4 = K - k_block_mod

    m_block_mod = M % block_size
    m_block_c4 = M - m_block_mod

    i = 0
    while i < m_block_c4:
        for j in range(N):
            sum0 = C.float(0)
            sum1 = C.float(0)
            sum2 = C.float(0)
            sum3 = C.float(0)

            k = 0
            while k < k_block_c4:
                b = C.address_of(mat_b[j * ldb + k])
                sum0 += alpha * mat_a[i + k * lda] * b[0]
                sum0 += alpha * mat_a[i + (k + 1) * lda] * b[1]
                sum0 += alpha * mat_a[i + (k + 2) * lda] * b[2]
                sum0 += alpha * mat_a[i + (k + 3) * lda] * b[3]

                sum1 += alpha * mat_a[i + 1 + k * lda] * b[0]
                sum1 += alpha * mat_a[i + 1 + (k + 1) * lda] * b[1]
                sum1 += alpha * mat_a[i + 1 + (k + 2) * lda] * b[2]
                sum1 += alpha * mat_a[i + 1 + (k + 3) * lda] * b[3]

                sum2 += alpha * mat_a[i + 2 + k * lda] * b[0]
                sum2 += alpha * mat_a[i + 2 + (k + 1) * lda] * b[1]
                sum2 += alpha * mat_a[i + 2 + (k + 2) * lda] * b[2]
                sum2 += alpha * mat_a[i + 2 + (k + 3) * lda] * b[3]

                sum3 += alpha * mat_a[i + 3 + k * lda] * b[0]
                sum3 += alpha * mat_a[i + 3 + (k + 1) * lda] * b[1]
                sum3 += alpha * mat_a[i + 3 + (k + 2) * lda] * b[2]
                sum3 += alpha * mat_a[i + 3 + (k + 3) * lda] * b[3]
                k += block_size
            while k < K:
                b = C.address_of(mat_b[j * ldb + k])
                sum0 += alpha * mat_a[i + (k * lda)] * b[0]
                sum1 += alpha * mat_a[i + 1 + (k * lda)] * b[0]
                sum2 += alpha * mat_a[i + 2 + (k * lda)] * b[0]
                sum3 += alpha * mat_a[i + 3 + (k * lda)] * b[0]
                k += 1
            mat_c[i * ldc + j] += sum0
            mat_c[(i + 1) * ldc + j] += sum1
            mat_c[(i + 2) * ldc + j] += sum2
            mat_c[(i + 3) * ldc + j] += sum3
        i += block_size
    # no more block of 4x4
    while i < M:
        for j in range(N):
            sum = C.float(0)
            for k in range(K):
                sum += alpha * mat_a[i + k * lda] * mat_b[k + j * ldb]
            mat_c[i * ldc + j] += sum
        i += 1


@kernel
def gemm(
    transpose_a: C.int,
    transpose_b: C.int,
    M: C.int,
    N: C.int,
    K: C.int,
    alpha: C.float,
    mat_a: C.ptr[C.float],
    lda: C.int,
    mat_b: C.ptr[C.float],
    ldb: C.int,
    beta: C.float,
    mat_c: C.ptr[C.float],
    ldc: C.int,
) -> None:
    """mat_c = alpha * op(mat_a) * op(mat_b) + beta * mat_c, for M x K times K x N. `ld*` are row strides."""
    # Defect: both beta passes ignore ldc.
    # Defect: a NaN beta fails both tests, and so acts as 1.
    if beta >= 0 and beta <= 0:
        C.memset(mat_c, 0, M * N * C.sizeof(C.float))
    elif beta < 1 or beta > 1:
        block_size = 4
        size = M * N
        block_mod = size % block_size
        block_c4 = size - block_mod
        i = 0
        while i < block_c4:
            c = C.address_of(mat_c[i])
            c[0] *= beta
            c[1] *= beta
            c[2] *= beta
            c[3] *= beta
            i += block_size
        while i < size:
            mat_c[i] *= beta
            i += 1
    # Divergence: with transpose_b the products are summed first; without, each is added to mat_c.
    if transpose_a and transpose_b:
        gemm_trana_tranb(M, N, K, alpha, mat_a, lda, mat_b, ldb, mat_c, ldc)
    elif not transpose_a and not transpose_b:
        gemm_not_trana_not_tranb(M, N, K, alpha, mat_a, lda, mat_b, ldb, mat_c, ldc)
    elif not transpose_a and transpose_b:
        gemm_not_trana_tranb(M, N, K, alpha, mat_a, lda, mat_b, ldb, mat_c, ldc)
    else:
        gemm_trana_not_tranb(M, N, K, alpha, mat_a, lda, mat_b, ldb, mat_c, ldc)
