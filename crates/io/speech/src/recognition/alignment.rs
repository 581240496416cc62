//! When each token was said, from where the decoder listened while it wrote it.

/// The frames over which attention is smoothed.
const SMOOTHING: usize = 7;

/// The frame at which each token begins. For each head, `attention` has each token's weights over the frames.
pub fn starts(attention: Vec<Vec<Vec<f32>>>) -> Vec<usize> {
    let (tokens, frames) = (attention[0].len(), attention[0][0].len());
    let mut fit = vec![vec![0.0; frames]; tokens];
    for mut head in attention {
        standardise(&mut head);
        for (fit, weights) in fit.iter_mut().zip(&head) {
            fit.iter_mut().enumerate().for_each(|(frame, fit)| *fit += median_around(weights, frame));
        }
    }
    best_path(&fit)
}

/// Some frames draw every token's attention, so each frame's weights are compared among the tokens.
fn standardise(head: &mut [Vec<f32>]) {
    for weights in head.iter_mut() {
        let sum: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= sum);
    }
    for frame in 0..head[0].len() {
        let mean = head.iter().map(|weights| weights[frame]).sum::<f32>() / head.len() as f32;
        let variance = head.iter().map(|weights| (weights[frame] - mean).powi(2)).sum::<f32>() / head.len() as f32;
        head.iter_mut().for_each(|weights| weights[frame] = (weights[frame] - mean) / (variance.sqrt() + 1e-12));
    }
}

fn median_around(values: &[f32], at: usize) -> f32 {
    let mut near = values[at.saturating_sub(SMOOTHING / 2)..values.len().min(at + SMOOTHING / 2 + 1)].to_vec();
    near.sort_by(f32::total_cmp);
    near[near.len() / 2]
}

/// Dynamic time warping.
fn best_path(fit: &[Vec<f32>]) -> Vec<usize> {
    let (tokens, frames) = (fit.len(), fit[0].len());
    let mut total = vec![vec![f32::NEG_INFINITY; frames + 1]; tokens + 1];
    total[0][0] = 0.0;
    let before = |total: &[Vec<f32>], token: usize, frame: usize| {
        let cells = [(token, frame - 1), (token - 1, frame), (token - 1, frame - 1)];
        cells.into_iter().max_by(|a, b| total[a.0][a.1].total_cmp(&total[b.0][b.1])).expect("there are three")
    };
    for token in 1..=tokens {
        for frame in 1..=frames {
            let from = before(&total, token, frame);
            total[token][frame] = total[from.0][from.1] + fit[token - 1][frame - 1];
        }
    }
    let (mut starts, mut token, mut frame) = (vec![0; tokens], tokens, frames);
    while token > 0 && frame > 0 {
        starts[token - 1] = frame - 1;
        (token, frame) = before(&total, token, frame);
    }
    starts
}

#[test]
fn tokens_begin_where_their_attention_does() {
    let attending = |from, to| (0..60).map(|frame| if (from..to).contains(&frame) { 1.0 } else { 0.01 }).collect();
    assert_eq!(starts(vec![vec![attending(0, 10), attending(10, 45), attending(45, 60)]]), [0, 10, 45]);
}
