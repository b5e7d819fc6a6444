//! Turning the controller's events into sounds, notices and changes of screen.

use eframe::egui::Context;

use super::App;
use crate::board::Illegal;
use crate::controller::{Event, Notice, Source, Study, Trainer};
use crate::ui::dialogs::Dialog;
use crate::ui::screen::Tab;
use crate::ui::sound::Sound;
use crate::ui::{art, board, play};

impl App {
    pub(super) fn take_events(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        for event in self.controller.poll() {
            self.play.follow(&event, now);
            match event {
                Event::Started => {
                    self.dialog = None;
                    self.notices.drop_remark();
                    // A game opened from the Review screen is there to be reviewed.
                    match self.tab {
                        Tab::Review => self.review(ctx, Source::Current),
                        _ => self.tab = Tab::Play,
                    }
                    board::focus(ctx);
                }
                Event::Placed(_) | Event::Redone => {
                    self.notices.drop_remark();
                    self.sound(Sound::Stone);
                }
                // A taken point needs no explaining, and is often just a double click.
                Event::Refused(_, Illegal::Taken) | Event::Undone | Event::Hint(_) => {}
                Event::Refused(point, why) => {
                    self.notices.remark(self.lang.refusal(point, why), now);
                    self.sound(Sound::Refused);
                }
                Event::Finished { outcome, .. } => {
                    // The computer can finish the game while the player thinks of giving it up.
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Resign));
                    self.refresh_list();
                    self.sound(match play::scene(outcome, self.controller.game().players()) {
                        art::Scene::Victory => Sound::Victory,
                        art::Scene::Defeat => Sound::Defeat,
                        art::Scene::Draw => Sound::Draw,
                    });
                }
                Event::Notice(notice) => self.tell(&notice, now),
            }
        }
        self.follow_drill();
    }

    /// Sounds the stones and the success of the puzzle or Try again that is in view.
    fn follow_drill(&mut self) {
        let drill = match self.tab {
            Tab::Review => self.controller.study().and_then(Study::drill),
            Tab::Puzzles => self.controller.trainer().map(Trainer::drill),
            Tab::Play | Tab::Progress => None,
        };
        let now = drill.map(|drill| (drill.position().moves, drill.is_solved() == Some(true)));
        match (std::mem::replace(&mut self.drill_heard, now), now) {
            (Some((_, false)), Some((_, true))) => self.sound(Sound::Victory),
            (Some((before, _)), Some((moves, _))) if moves > before => self.sound(Sound::Stone),
            _ => {}
        }
    }

    fn tell(&mut self, notice: &Notice, now: f64) {
        let text = self.lang.notice(notice);
        match (notice, &mut self.dialog) {
            // The dialog stays, so that the player can choose another file.
            (Notice::NotOpened(..) | Notice::NotSaved(..), Some(Dialog::Files(files))) => {
                files.problem = Some(text);
            }
            (Notice::Saved(_), dialog) => {
                *dialog = None;
                self.notices.remark(text, now);
            }
            _ if notice.is_problem() => self.notices.warn(text),
            _ => self.notices.remark(text, now),
        }
    }

    pub(super) fn sound(&self, sound: Sound) {
        if self.controller.settings().sound {
            // Nobody listens where there is no sound device.
            self.speaker.send(sound).ok();
        }
    }
}
