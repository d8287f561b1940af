//! Sorts looks by k-medians. The squares of k-means would spend most groups on a few odd hexes, such as towns.
//! The seed is fixed, so a picture always gives the same groups.

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::look::Traits;

/// The centres are worked out from at most this many hexes.
const SAMPLE: usize = 1_000;
/// It begins with this many centres for each that is wanted, which leaves little to luck.
const SURPLUS: usize = 3;
const ROUNDS: usize = 20;

pub(super) fn unlikeness(one: &Traits, other: &Traits) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other) * (one - other)).sum::<f32>().sqrt()
}

/// The index of the nearest centre, and how unlike it is.
pub(super) fn nearest(centres: &[Traits], traits: &Traits) -> (usize, f32) {
    let each = centres.iter().map(|centre| unlikeness(centre, traits)).enumerate();
    each.min_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((0, f32::INFINITY))
}

/// Each member comes with its weight.
pub(super) fn mean<'a>(members: impl Iterator<Item = (&'a Traits, f32)>) -> Option<Traits> {
    let (mut sums, mut count) = (Traits::default(), 0.0);
    for (member, weight) in members {
        sums.iter_mut().zip(member).for_each(|(sum, value)| *sum += weight * value);
        count += weight;
    }
    (count > 0.0).then(|| sums.map(|sum| sum / count))
}

fn share(random: &mut Pcg32) -> f32 {
    (random.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// As in k-means++, each first centre is drawn with a weight of its unlikeness to those before it.
fn seeds(all: &[Traits], count: usize, random: &mut Pcg32) -> Vec<Traits> {
    let (mut centres, mut weights) = (Vec::new(), vec![1e12_f32; all.len()]);
    while centres.len() < count {
        let mut left = share(random) * weights.iter().sum::<f32>();
        let is_drawn = |weight: &f32| {
            left -= weight;
            left < 0.0
        };
        let Some(drawn) = weights.iter().position(is_drawn) else { break };
        centres.push(all[drawn]);
        weights.iter_mut().zip(all).for_each(|(weight, traits)| *weight = weight.min(unlikeness(traits, &all[drawn])));
    }
    centres
}

/// The centres once they have stopped moving, or have moved for so many rounds.
fn settled(all: &[Traits], mut centres: Vec<Traits>, rounds: usize) -> Vec<Traits> {
    let mut cost = f32::INFINITY;
    for _ in 0..rounds {
        let homes: Vec<_> = all.iter().map(|traits| nearest(&centres, traits)).collect();
        // Weiszfeld's step towards the median: the further off a member is, the less it weighs.
        let members = |centre| {
            let members = all.iter().zip(&homes).filter(move |(_, home)| home.0 == centre);
            members.map(|(traits, home)| (traits, 1.0 / (home.1 + 1.0)))
        };
        centres = (0..centres.len()).filter_map(|centre| mean(members(centre))).collect();
        let before = std::mem::replace(&mut cost, homes.iter().map(|home| home.1).sum());
        if cost >= 0.999 * before {
            break;
        }
    }
    centres
}

/// The centre whose members would lose least by going to their second nearest.
fn least_missed(all: &[Traits], centres: &[Traits]) -> usize {
    let mut losses = vec![0.0; centres.len()];
    for traits in all {
        let (mut home, mut first, mut second) = (0, f32::INFINITY, f32::INFINITY);
        for (index, centre) in centres.iter().enumerate() {
            let far = unlikeness(centre, traits);
            (home, first, second) = if far < first { (index, far, first) } else { (home, first, second.min(far)) };
        }
        losses[home] += second - first;
    }
    (0..centres.len()).min_by(|one, other| losses[*one].total_cmp(&losses[*other])).unwrap_or(0)
}

/// At most `count` centres, of which no two are less than `apart`.
pub(super) fn centres(all: &[Traits], count: usize, apart: f32) -> Vec<Traits> {
    let mut random = Pcg32::new(0, 0);
    let kept = SAMPLE as f32 / all.len() as f32;
    let sample: Vec<_> = all.iter().copied().filter(|_| share(&mut random) < kept).collect();
    let mut centres = settled(&sample, seeds(&sample, SURPLUS * count, &mut random), ROUNDS);
    while centres.len() > count {
        centres.remove(least_missed(&sample, &centres));
        centres = settled(&sample, centres, 1);
    }
    centres = settled(&sample, centres, ROUNDS);
    let twin = |centres: &[Traits]| (1..centres.len()).find(|at| nearest(&centres[..*at], &centres[*at]).1 < apart);
    while let Some(twin) = twin(&centres) {
        centres.remove(twin);
        centres = settled(&sample, centres, ROUNDS);
    }
    centres
}
