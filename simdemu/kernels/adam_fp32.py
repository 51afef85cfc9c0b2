"""The Adam optimiser, transliterated from adam_fp32.c of MindSpore's nnacl (see NOTICE)."""

from simdemu import c, defined, kernel
from simdemu.x86 import (
    __m256,
    __m256i,
    _mm256_add_ps,
    _mm256_div_ps,
    _mm256_loadu_ps,
    _mm256_loadu_si256,
    _mm256_mul_ps,
    _mm256_set1_ps,
    _mm256_sqrt_ps,
    _mm256_storeu_ps,
    _mm256_storeu_si256,
    _mm256_sub_ps,
    _mm512_add_ps,
    _mm512_cvtph_ps,
    _mm512_cvtps_ph,
    _mm512_div_ps,
    _mm512_fmadd_ps,
    _mm512_loadu_ps,
    _mm512_mul_ps,
    _mm512_set1_ps,
    _mm512_sqrt_ps,
    _mm512_storeu_ps,
)

from .nnacl.op_base import C8NUM, C16NUM, NNACL_OK


@kernel
def AdamFp32(
    var: c.ptr[c.float],
    m: c.ptr[c.float],
    v: c.ptr[c.float],
    lr: c.float,
    beta1: c.float,
    beta2: c.float,
    epsilon: c.float,
    gradient: c.const_ptr[c.float],
    start: c.size_t,
    end: c.size_t,
    use_nesterov: c.bool,
) -> c.int:
    c1 = start
    if defined("ENABLE_AVX"):
        # Defect: end - start wraps if start > end.
        c8 = ((end - start) / C8NUM) * C8NUM
        coeff1_r = _mm256_set1_ps(1 - beta1)
        coeff2_r = _mm256_set1_ps(1 - beta2)
        beta1_r = _mm256_set1_ps(beta1)
        lr_r = _mm256_set1_ps(lr)
        epsi_r = _mm256_set1_ps(epsilon)

        var_ptr = var + start
        m_ptr = m + start
        v_ptr = v + start
        grad_ptr = gradient + start

        avx_r0: __m256
        avx_r1: __m256
        var_r: __m256
        m_r: __m256
        v_r: __m256
        grad_r: __m256

        while c1 < start + c8:
            grad_r = _mm256_loadu_ps(grad_ptr)
            m_r = _mm256_loadu_ps(m_ptr)
            avx_r0 = _mm256_sub_ps(grad_r, m_r)
            avx_r1 = _mm256_mul_ps(avx_r0, coeff1_r)
            m_r = _mm256_add_ps(m_r, avx_r1)
            _mm256_storeu_ps(m_ptr, m_r)

            v_r = _mm256_loadu_ps(v_ptr)
            # Defect, as in the tail: the square overflows before it is scaled.
            avx_r0 = _mm256_sub_ps(_mm256_mul_ps(grad_r, grad_r), v_r)
            v_r = _mm256_add_ps(v_r, _mm256_mul_ps(avx_r0, coeff2_r))
            _mm256_storeu_ps(v_ptr, v_r)

            if use_nesterov:
                avx_r0 = _mm256_add_ps(_mm256_mul_ps(m_r, beta1_r), _mm256_mul_ps(coeff1_r, grad_r))
                avx_r1 = _mm256_mul_ps(lr_r, avx_r0)
                avx_r0 = _mm256_add_ps(_mm256_sqrt_ps(v_r), epsi_r)
                avx_r2 = _mm256_div_ps(avx_r1, avx_r0)

                var_r = _mm256_loadu_ps(var_ptr)
                var_r = _mm256_sub_ps(var_r, avx_r2)
                _mm256_storeu_ps(var_ptr, var_r)
            else:
                avx_r0 = _mm256_mul_ps(lr_r, m_r)
                avx_r1 = _mm256_add_ps(_mm256_sqrt_ps(v_r), epsi_r)
                avx_r2 = _mm256_div_ps(avx_r0, avx_r1)
                var_r = _mm256_loadu_ps(var_ptr)
                var_r = _mm256_sub_ps(var_r, avx_r2)
                _mm256_storeu_ps(var_ptr, var_r)
            m_ptr += C8NUM
            v_ptr += C8NUM
            var_ptr += C8NUM
            grad_ptr += C8NUM
            c1 += C8NUM

    # remaining
    # Divergence: sqrt takes the tail into double, while the body stays in float.
    while c1 < end:
        m[c1] += (gradient[c1] - m[c1]) * (1 - beta1)
        v[c1] += (gradient[c1] * gradient[c1] - v[c1]) * (1 - beta2)
        if use_nesterov:
            var[c1] -= lr * (m[c1] * beta1 + (1 - beta1) * gradient[c1]) / (c.sqrt(v[c1]) + epsilon)
        else:
            var[c1] -= lr * m[c1] / (c.sqrt(v[c1]) + epsilon)
        c1 += 1
    return NNACL_OK


@kernel
def AdamDeltaFp32(
    delta: c.ptr[c.float],
    m: c.ptr[c.float],
    v: c.ptr[c.float],
    lr: c.float,
    beta1: c.float,
    beta2: c.float,
    epsilon: c.float,
    gradient: c.const_ptr[c.float],
    start: c.size_t,
    end: c.size_t,
    use_nesterov: c.bool,
) -> c.int:
    c1 = start
    if defined("ENABLE_AVX"):
        # Defect: end - start wraps if start > end.
        c8 = ((end - start) / C8NUM) * C8NUM
        coeff1_r = _mm256_set1_ps(c.float(1) - beta1)
        coeff2_r = _mm256_set1_ps(c.float(1) - beta2)
        beta1_r = _mm256_set1_ps(beta1)
        beta2_r = _mm256_set1_ps(beta2)
        lr_r = _mm256_set1_ps(-lr)
        epsi_r = _mm256_set1_ps(epsilon)

        m_ptr = m + start
        v_ptr = v + start
        delta_ptr = delta + start
        gradient_ptr = gradient + start

        m_r: __m256
        v_r: __m256
        delta_r: __m256
        grad_r: __m256
        avx_r0: __m256
        avx_r1: __m256
        while c1 < start + c8:
            m_r = _mm256_loadu_ps(m_ptr)
            avx_r0 = _mm256_mul_ps(m_r, beta1_r)
            grad_r = _mm256_loadu_ps(gradient_ptr)
            m_r = _mm256_add_ps(avx_r0, _mm256_mul_ps(coeff1_r, grad_r))
            _mm256_storeu_ps(m_ptr, m_r)

            v_r = _mm256_loadu_ps(v_ptr)
            avx_r0 = _mm256_mul_ps(v_r, beta2_r)
            avx_r1 = _mm256_mul_ps(_mm256_mul_ps(coeff2_r, grad_r), grad_r)
            v_r = _mm256_add_ps(avx_r0, avx_r1)
            _mm256_storeu_ps(v_ptr, v_r)

            if use_nesterov:
                avx_r0 = _mm256_add_ps(_mm256_mul_ps(m_r, beta1_r), _mm256_mul_ps(coeff1_r, grad_r))
                avx_r0 = _mm256_mul_ps(lr_r, avx_r0)
                avx_r1 = _mm256_add_ps(_mm256_sqrt_ps(v_r), epsi_r)
                delta_r = _mm256_div_ps(avx_r0, avx_r1)
                _mm256_storeu_ps(delta_ptr, delta_r)
            else:
                avx_r0 = _mm256_mul_ps(lr_r, m_r)
                avx_r1 = _mm256_add_ps(_mm256_sqrt_ps(v_r), epsi_r)
                delta_r = _mm256_div_ps(avx_r0, avx_r1)
                _mm256_storeu_ps(delta_ptr, delta_r)
            m_ptr += C8NUM
            v_ptr += C8NUM
            delta_ptr += C8NUM
            gradient_ptr += C8NUM
            c1 += C8NUM

    # remaining
    # Divergence: sqrt takes the tail into double, while the body stays in float.
    while c1 < end:
        m[c1] *= beta1
        m[c1] += (1 - beta1) * gradient[c1]
        v[c1] *= beta2
        v[c1] += (1 - beta2) * gradient[c1] * gradient[c1]
        if use_nesterov:
            delta[c1] = -lr * (m[c1] * beta1 + (1 - beta1) * gradient[c1]) / (c.sqrt(v[c1]) + epsilon)
        else:
            delta[c1] = -lr * m[c1] / (c.sqrt(v[c1]) + epsilon)
        c1 += 1
    return NNACL_OK


@kernel
def AdamWeightDecayFp32(
    var: c.ptr[c.float],
    m: c.ptr[c.float],
    v: c.ptr[c.float],
    lr: c.float,
    beta1: c.float,
    beta2: c.float,
    epsilon: c.float,
    decay: c.float,
    gradient: c.const_ptr[c.float],
    start: c.size_t,
    end: c.size_t,
) -> c.int:
    c1 = start
    beta1_minus = 1 - beta1
    beta2_minus = 1 - beta2
    if defined("ENABLE_AVX512"):
        beta1_r = _mm512_set1_ps(beta1)
        beta2_r = _mm512_set1_ps(beta2)
        beta1_minus_r = _mm512_set1_ps(beta1_minus)
        beta2_minus_r = _mm512_set1_ps(beta2_minus)
        lr_neg_r = _mm512_set1_ps(-lr)
        epsilon_r = _mm512_set1_ps(epsilon)
        decay_r = _mm512_set1_ps(decay)
        # Defect: end - start wraps if start > end.
        c16 = ((end - start) / C16NUM) * C16NUM + start

        gradient_ptr = gradient + start
        var_ptr = var + start
        m_ptr = m + start
        v_ptr = v + start

        while c1 < c16:
            var_r = _mm512_loadu_ps(var_ptr)
            m_r = _mm512_loadu_ps(m_ptr)
            v_r = _mm512_loadu_ps(v_ptr)
            g_r = _mm512_loadu_ps(gradient_ptr)

            m_r = _mm512_mul_ps(m_r, beta1_r)
            v_r = _mm512_mul_ps(v_r, beta2_r)
            avx_r0 = _mm512_mul_ps(g_r, g_r)
            m_r = _mm512_fmadd_ps(g_r, beta1_minus_r, m_r)
            v_r = _mm512_fmadd_ps(avx_r0, beta2_minus_r, v_r)
            avx_r0 = _mm512_sqrt_ps(v_r)
            avx_r0 = _mm512_div_ps(m_r, _mm512_add_ps(avx_r0, epsilon_r))
            avx_r0 = _mm512_fmadd_ps(var_r, decay_r, avx_r0)
            var_r = _mm512_fmadd_ps(avx_r0, lr_neg_r, var_r)
            _mm512_storeu_ps(m_ptr, m_r)
            _mm512_storeu_ps(v_ptr, v_r)
            _mm512_storeu_ps(var_ptr, var_r)

            gradient_ptr += C16NUM
            var_ptr += C16NUM
            m_ptr += C16NUM
            v_ptr += C16NUM
            c1 += C16NUM
    # remaining
    # Divergence: the tail updates m and v by another formula than the body, and without FMA.
    while c1 < end:
        m[c1] += (gradient[c1] - m[c1]) * beta1_minus
        v[c1] += (gradient[c1] * gradient[c1] - v[c1]) * beta2_minus
        var[c1] -= lr * (m[c1] / (c.sqrt(v[c1]) + epsilon) + decay * var[c1])
        c1 += 1
    return NNACL_OK


@kernel
def FusedCastAdamFp32(
    var: c.ptr[c.float],
    m: c.ptr[c.float],
    v: c.ptr[c.float],
    lr: c.float,
    beta1: c.float,
    beta2: c.float,
    epsilon: c.float,
    decay: c.float,
    gradient16: c.const_ptr[c.int16_t],
    start: c.size_t,
    end: c.size_t,
) -> c.size_t:
    c1 = start
    if defined("ENABLE_AVX512"):
        beta1_r = _mm512_set1_ps(beta1)
        beta2_r = _mm512_set1_ps(beta2)
        beta1_minus_r = _mm512_set1_ps(c.float(1) - beta1)
        beta2_minus_r = _mm512_set1_ps(c.float(1) - beta2)
        lr_neg_r = _mm512_set1_ps(-lr)
        epsilon_r = _mm512_set1_ps(epsilon)
        decay_r = _mm512_set1_ps(decay)
        # Defect: end - start wraps if start > end.
        c16 = ((end - start) / C16NUM) * C16NUM + start

        gradient16_ptr = gradient16 + start
        var_ptr = var + start
        m_ptr = m + start
        v_ptr = v + start

        while c1 < c16:
            var_r = _mm512_loadu_ps(var_ptr)
            m_r = _mm512_loadu_ps(m_ptr)
            v_r = _mm512_loadu_ps(v_ptr)
            g_r = _mm512_cvtph_ps(_mm256_loadu_si256(c.ptr[__m256i](gradient16_ptr)))

            m_r = _mm512_mul_ps(m_r, beta1_r)
            v_r = _mm512_mul_ps(v_r, beta2_r)
            avx_r0 = _mm512_mul_ps(g_r, g_r)
            m_r = _mm512_fmadd_ps(g_r, beta1_minus_r, m_r)
            v_r = _mm512_fmadd_ps(avx_r0, beta2_minus_r, v_r)
            avx_r0 = _mm512_sqrt_ps(v_r)
            avx_r0 = _mm512_div_ps(m_r, _mm512_add_ps(avx_r0, epsilon_r))
            avx_r0 = _mm512_fmadd_ps(var_r, decay_r, avx_r0)
            var_r = _mm512_fmadd_ps(avx_r0, lr_neg_r, var_r)
            _mm512_storeu_ps(var_ptr, var_r)
            _mm512_storeu_ps(m_ptr, m_r)
            _mm512_storeu_ps(v_ptr, v_r)

            gradient16_ptr += C16NUM
            var_ptr += C16NUM
            m_ptr += C16NUM
            v_ptr += C16NUM
            c1 += C16NUM
    # Divergence: the tail is left to the caller, and without AVX512 so is everything.
    return c1


@kernel
def FusedCastAdamFp16(
    var16: c.ptr[c.int16_t],
    m: c.ptr[c.float],
    v: c.ptr[c.float],
    lr: c.float,
    beta1: c.float,
    beta2: c.float,
    epsilon: c.float,
    decay: c.float,
    gradient16: c.const_ptr[c.int16_t],
    start: c.size_t,
    end: c.size_t,
) -> c.size_t:
    c1 = start
    if defined("ENABLE_AVX512"):
        beta1_r = _mm512_set1_ps(beta1)
        beta2_r = _mm512_set1_ps(beta2)
        beta1_minus_r = _mm512_set1_ps(c.float(1) - beta1)
        beta2_minus_r = _mm512_set1_ps(c.float(1) - beta2)
        lr_neg_r = _mm512_set1_ps(-lr)
        epsilon_r = _mm512_set1_ps(epsilon)
        decay_r = _mm512_set1_ps(decay)
        # Defect: end - start wraps if start > end.
        c16 = ((end - start) / C16NUM) * C16NUM + start

        gradient16_ptr = gradient16 + start
        var16_ptr = var16 + start
        m_ptr = m + start
        v_ptr = v + start

        while c1 < c16:
            var_r = _mm512_cvtph_ps(_mm256_loadu_si256(c.ptr[__m256i](var16_ptr)))
            m_r = _mm512_loadu_ps(m_ptr)
            v_r = _mm512_loadu_ps(v_ptr)
            g_r = _mm512_cvtph_ps(_mm256_loadu_si256(c.ptr[__m256i](gradient16_ptr)))

            m_r = _mm512_mul_ps(m_r, beta1_r)
            v_r = _mm512_mul_ps(v_r, beta2_r)
            avx_r0 = _mm512_mul_ps(g_r, g_r)
            m_r = _mm512_fmadd_ps(g_r, beta1_minus_r, m_r)
            v_r = _mm512_fmadd_ps(avx_r0, beta2_minus_r, v_r)
            avx_r0 = _mm512_sqrt_ps(v_r)
            avx_r0 = _mm512_div_ps(m_r, _mm512_add_ps(avx_r0, epsilon_r))
            avx_r0 = _mm512_fmadd_ps(var_r, decay_r, avx_r0)
            var_r = _mm512_fmadd_ps(avx_r0, lr_neg_r, var_r)
            _mm512_storeu_ps(m_ptr, m_r)
            _mm512_storeu_ps(v_ptr, v_r)
            _mm256_storeu_si256(c.ptr[__m256i](var16_ptr), _mm512_cvtps_ph(var_r, 0))

            gradient16_ptr += C16NUM
            var16_ptr += C16NUM
            m_ptr += C16NUM
            v_ptr += C16NUM
            c1 += C16NUM
    # Divergence: the tail is left to the caller, and without AVX512 so is everything.
    return c1
