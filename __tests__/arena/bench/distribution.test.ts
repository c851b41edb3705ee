import { expect, test } from '@jest/globals';
import { Distribution } from '../../../src/arena/distribution.js';

function distributionOf(values: number[]) {
  const distribution = new Distribution();
  for (const value of values) distribution.add(value);
  return distribution;
}

test('gives the mean, its error, the median and the quantiles', () => {
  const values = distributionOf([10, 2, 4, 4, 4, 5, 5, 6]);
  expect(values.mean()).toBe(5);
  expect(values.standardError()).toBeCloseTo(Math.sqrt(38 / 7 / 8));
  expect(values.median()).toBe(4.5);
  expect([0, 0.5, 0.8, 1].map((share) => values.quantile(share))).toEqual([2, 4, 6, 10]);
});

test('one value is its own median, and has no error', () => {
  expect(distributionOf([7]).median()).toBe(7);
  expect(distributionOf([7]).standardError()).toBeNull();
});
