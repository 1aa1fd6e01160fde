//! Each job beside its peers. `cargo bench` measures them all and ends with the table of ratios.

mod check;
mod preparation;
mod ratios;
mod simulation;
mod solve;
mod spelling;
mod threads;
mod workload;

use std::time::{Duration, SystemTime};

use criterion::Criterion;

fn main() {
    let start = SystemTime::now();
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .nresamples(2000)
        .output_directory(&ratios::results_folder())
        .configure_from_args();
    let jobs = [solve::bench, check::bench, simulation::bench, spelling::bench, threads::bench, preparation::bench];
    jobs.into_iter().for_each(|job| job(&mut criterion));
    criterion.final_summary();
    ratios::print(start);
}
