//! Soft chimes, made on the spot so that there are no files to load.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::game::event::Sound;

const NOTE_GAP_S: f64 = 0.11;
const NOTE_LENGTH_S: f64 = 0.3;

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let hertz: &[f32] = match sound {
            Sound::Tap => &[660.0],
            Sound::Nudge => &[440.0, 440.0],
            Sound::Right => &[523.0, 659.0, 784.0, 1047.0],
            Sound::Miss => &[392.0, 330.0],
            Sound::Fanfare => &[523.0, 659.0, 784.0, 659.0, 784.0, 1047.0],
        };
        if self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        let Some(context) = &self.context else { return };
        let _ = context.resume();
        for (position, &pitch) in (0..).zip(hertz) {
            // A device without sound plays on in silence.
            let _ = note(context, pitch, context.current_time() + f64::from(position) * NOTE_GAP_S);
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(context) = &self.context {
            let _ = context.close();
        }
    }
}

fn note(context: &AudioContext, hertz: f32, start: f64) -> Result<(), JsValue> {
    let tone = context.create_oscillator()?;
    let volume = context.create_gain()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz);
    volume.gain().set_value_at_time(0.15, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + NOTE_LENGTH_S)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_LENGTH_S)
}
