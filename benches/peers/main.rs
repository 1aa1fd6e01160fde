//! Each job beside its peers. `cargo bench` measures them all and ends with the table of ratios.

mod build;
mod check;
mod mask_scan;
mod ratios;
mod solve;
mod spelling;
mod threads;
mod workload;

use std::time::{Duration, SystemTime};

use criterion::Criterion;

fn main() {
    let start = SystemTime::now();
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .output_directory(&ratios::results_folder())
        .configure_from_args();
    let jobs = [check::bench, solve::bench, spelling::bench, build::bench, threads::bench];
    jobs.into_iter().for_each(|job| job(&mut criterion));
    criterion.final_summary();
    ratios::print(start);
}
