/** One line of the benchmark's report: a measure, beside its baseline from the same run. */
export interface Figure {
  name: string;
  unit: string;
  /** Every sample; the report shows their median and spread. */
  ours: number[];
  baseline?: number[];
  /** A bound on the median's ratio to the baseline's, or on the median itself where there is no baseline. */
  atMost?: number;
  atLeast?: number;
}
