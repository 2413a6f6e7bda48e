import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, chi2_contingency

from feederscan.training.significance import compare, paired_test, z_test


def test_the_z_test_is_the_pooled_test_of_two_proportions():
    expected = chi2_contingency([[70, 2], [58, 14]], correction=False)
    assert z_test(58, 70, 72) == pytest.approx((-(expected.statistic**0.5), expected.pvalue))
    assert z_test(72, 72, 72) == (0, 1)


def test_with_no_groups_the_paired_test_is_mcnemars():
    tests = compare([True] * 12 + [False] + [True] * 30, [False] * 12 + [True] * 31)
    assert (tests.only_first_right, tests.only_second_right, tests.differ) == (12, 1, True)
    assert tests.paired_p == pytest.approx(binomtest(12, 13).pvalue)


def test_many_shots_of_one_pole_prove_nothing():
    tests = compare([True] * 30, [False] * 30, ["pole"] * 30)
    assert (tests.z_p < 1e-9, tests.paired_p, tests.differ) == (True, 1, False)


@given(st.lists(st.integers(-5, 5), max_size=8))
def test_the_paired_test_agrees_with_trying_every_sign(gains):
    totals = [abs(sum(signed)) for signed in itertools.product(*((gain, -gain) for gain in gains))]
    assert paired_test(gains) == pytest.approx(sum(total >= abs(sum(gains)) for total in totals) / len(totals))
