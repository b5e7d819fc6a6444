//! The window's controller. It routes each command to its screen, and hands games between screens.

use std::path::PathBuf;

use jiff::civil::Date;

use super::database::{Database, DatabaseCommand, Habits, ImportCommand, Imports};
use super::demonstration::{Demonstration, DemonstrationCommand};
use super::engines::EngineTrials;
use super::events::{Event, Notice};
use super::files::{OpenCommand, Opened, Opener, SaveRequest, Saver, WrittenGame};
use super::games::{Games, GamesCommand};
use super::household::{Household, RosterCommand};
use super::matches::{Match, MatchCommand};
use super::next_steps::{NextStep, next_opponent, next_steps};
use super::reviewer::Reviewer;
use super::services::{Options, Services};
use super::session::{Aids, FriendSetUp, Session, SessionCommand, invite, join, new_game};
use super::study::{Inquiry, Study, StudyCommand};
use super::trainer::{TrainCommand, Trainer};
use crate::coach::Scene;
use crate::coach::{Lapse, Puzzle};
use crate::engine::Level;
use crate::game::{Game, PersonId, Player, Players, Record};
use crate::library::{GameKey, Origin, SavedGame, WindowGames};
use crate::net::{Invitation, Relay};
use crate::profile::{Document, NewGame, Opponent, Score, Settings, Training};
use crate::record::Remark;
use crate::task::{Task, Wait, Waker};

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Command {
    #[from]
    Session(SessionCommand),
    #[from]
    Study(StudyCommand),
    #[from]
    Train(TrainCommand),
    #[from]
    Games(GamesCommand),
    #[from]
    Open(OpenCommand),
    #[from]
    Save(SaveRequest),
    #[from]
    Match(MatchCommand),
    #[from]
    Demonstrate(DemonstrationCommand),
    #[from]
    Database(DatabaseCommand),
    #[from]
    Import(ImportCommand),
    #[from]
    Roster(RosterCommand),
    NewGame(NewGame),
    /// Starts a game for a friend elsewhere to join. Only such a game, new or continued, opens a socket.
    Invite(NewGame, FriendSetUp),
    Join(Box<Invitation>, FriendSetUp),
    /// Puts a game from the library on the Play screen.
    Continue(GameKey),
    /// Opens a game on the Review screen. If it is being played, this counts as help.
    Review(GameKey),
    /// Opens a position on the Review screen, as a game of its own.
    Analyse(Scene),
    /// Opens the game in this row of the database's matches on the Review screen.
    ReviewMatch(usize),
    /// Opens the example of one of the database's habits there.
    ReviewHabit(Lapse),
    /// Starts a game for practice from the position on the Review screen, with this level to answer.
    PlayFromHere(Level),
    /// Reviews the latest games that never were, in the background.
    CatchUp,
    /// Tries a program out, and adds it to `Settings::engines` if it speaks the protocol.
    AddEngine(PathBuf),
    ResetScore,
    /// Takes in what other running copies have stored.
    Refresh,
}

#[derive(Clone, Copy)]
enum Destination {
    Play,
    Review,
}

pub struct Controller {
    pub session: Session,
    pub study: Option<Study>,
    pub trainer: Trainer,
    pub games: Games,
    pub database: Database,
    pub imports: Imports,
    pub last_match: Option<Match>,
    /// While there is one, it takes the place of the screen that it came from.
    pub demonstration: Option<Demonstration>,
    pub opener: Opener,
    pub saver: Saver,
    /// The command that brings back the game that was last put aside, until the next move.
    way_back: Option<Command>,
    /// What was assumed in reading the game on the Play screen.
    remarks: Vec<Remark>,
    /// The game that Open has last added to the library.
    last_added: Option<GameKey>,
    /// A game from the library, and the screen that is waiting for it.
    loading: Task<(SavedGame, Destination)>,
    /// Help changes the rating, so another window's choice of it is not taken over.
    aids: Aids,
    trials: EngineTrials,
    stored_window: Option<WindowGames>,
    pub(super) services: Services,
}

impl Controller {
    /// Takes up the games that this window had. `waker` is called whenever `poll` has news.
    pub fn new(options: Options, waker: Waker) -> Self {
        let mut services = Services::new(options, waker);
        let [played, studied] = services.profile.resume_window().map(|it| it.map(Document::from));
        let stored_window = played.as_ref().map(|played| WindowGames {
            played: played.key,
            studied: studied.as_ref().map(|studied| studied.key),
        });
        let played =
            played.unwrap_or_else(|| choose_game(services.settings().new_game, &mut services));
        let mut controller = Self {
            study: studied.map(|own| Study::new(Some(own), &played)),
            session: Session::new(played, &services),
            trainer: Trainer::default(),
            games: Games::default(),
            database: Database::default(),
            imports: Imports::default(),
            last_match: None,
            demonstration: None,
            opener: Opener::default(),
            saver: Saver::default(),
            way_back: None,
            remarks: Vec::new(),
            last_added: None,
            loading: Task::default(),
            aids: Aids::from(services.settings()),
            trials: EngineTrials::default(),
            stored_window,
            services,
        };
        controller.services.household.mark_as_current();
        // The window may have closed before all that follows a game's end was done.
        let played = &controller.session.document;
        if played.origin == Origin::Played && played.game.outcome().is_some() {
            controller.services.conclude(played);
        }
        controller.update(Wait::No);
        controller
    }

    /// The controller for another player, which takes over any match or import. It waits for the disk.
    pub fn for_player(&mut self, player: PersonId) -> Self {
        let Services { household, options, waker, .. } = &mut self.services;
        let troubles = household.poll(Wait::Yes);
        let mut next =
            Self::new(Options { player: Some(player), ..options.clone() }, waker.clone());
        troubles.into_iter().for_each(|trouble| next.services.notify(Notice::Profile(trouble)));
        next.last_match = self.last_match.take();
        next.imports = std::mem::take(&mut self.imports);
        next
    }

    pub fn household(&self) -> &Household {
        &self.services.household
    }

    pub fn reviewer(&self) -> &Reviewer {
        &self.services.reviewer
    }

    pub fn today(&self) -> Date {
        self.services.today()
    }

    pub fn next_opponent(&self) -> Level {
        next_opponent(self.score(), self.settings().new_game)
    }

    /// The level above the one that has just been beaten on the Play screen, unless it is beaten too.
    pub fn next_rung(&self) -> Option<Level> {
        let (_, level) = self.session.game().players().computer()?;
        let is_chosen = self.settings().new_game.opponent == Opponent::Computer;
        let has_won = self.session.score_change()? > 0;
        level.next().filter(|&next| is_chosen && has_won && self.score().at(next).wins == 0)
    }

    /// Puzzles to print, from the Learn screen's present pick.
    pub fn worksheet(&mut self) -> Vec<Puzzle> {
        self.trainer.worksheet(&mut self.services)
    }

    pub fn next_steps(&self) -> Vec<NextStep> {
        next_steps(self.score(), self.training(), self.settings().new_game, self.today())
    }

    pub fn settings(&self) -> &Settings {
        self.services.settings()
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.services.profile.settings.change(change);
        self.aids = Aids::from(self.settings());
        self.follow_settings();
    }

    /// Whether the game on the Play screen has its forbidden points hidden.
    pub fn hides_fouls(&self) -> bool {
        self.session.hides_fouls(&self.services)
    }

    pub fn score(&self) -> &Score {
        self.services.profile.score()
    }

    pub fn training(&self) -> &Training {
        self.services.profile.training.get()
    }

    pub fn inquiry(&self) -> Option<&Inquiry> {
        self.study.as_ref().map(Study::inquiry)
    }

    /// The game on the Review screen.
    pub fn studied(&self) -> Option<&Document> {
        Some(self.study.as_ref()?.document(&self.session.document))
    }

    pub fn way_back(&self) -> Option<&Command> {
        self.way_back.as_ref()
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub fn is_opening(&self) -> bool {
        self.opener.is_opening() || self.loading.is_running()
    }

    /// Whether the latest change has yet to reach the library.
    pub fn is_storing(&self) -> bool {
        self.services.profile.is_saving()
    }

    /// Whether a game would be lost on quitting, because the library would not take it.
    pub fn has_unstored_games(&self) -> bool {
        self.services.profile.has_unstored_games()
    }

    pub fn is_adding_engine(&self) -> bool {
        self.trials.is_running()
    }

    /// Whether a command of the Play screen, or one about its file, would do anything now.
    pub fn accepts(&self, command: &Command) -> bool {
        if let Command::Session(command) = command {
            self.session.accepts(*command, &self.services)
        } else if let Command::Open(command) = command {
            self.opener.accepts(command, self.session.document.file.as_ref())
        } else {
            true
        }
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        let command = command.into();
        if matches!(
            command,
            Command::Session(SessionCommand::Place(_)) | Command::Study(StudyCommand::Place(..))
        ) {
            self.way_back = None;
        }
        let services = &mut self.services;
        match command {
            Command::Session(command) => self.session.send(command, services),
            Command::Study(command) => {
                let Some(study) = &mut self.study else { return };
                let before = self.session.game().position().clone();
                if let Some(replaced) = study.send(command, &mut self.session.document, services) {
                    self.put_aside(replaced, Command::Review);
                }
                if before != *self.session.game().position() {
                    self.session.start_afresh();
                }
            }
            Command::Train(command) => self.trainer.send(command, services),
            Command::Games(command) => {
                if let GamesCommand::Delete(key) = command {
                    self.close(key);
                }
                self.games.send(command, &mut self.services);
            }
            Command::Open(command) => {
                self.loading.cancel();
                self.session.stop_clock(services);
                self.opener.send(command, self.session.document.file.as_ref(), services);
            }
            Command::Match(command) => Match::send(&mut self.last_match, command, services),
            Command::Demonstrate(command) => {
                Demonstration::send(&mut self.demonstration, command, services);
            }
            Command::Save(request) => self.save(request),
            Command::NewGame(choices) => {
                let document = choose_game(choices, services);
                self.play(document);
            }
            Command::Invite(choices, own) => {
                let document = invite(choices, &own, services);
                self.play_friend(document, own);
            }
            Command::Join(invitation, own) => {
                self.session.stop_clock(services);
                let document = join(&invitation, &own, services);
                self.play_friend(document, own);
            }
            Command::Continue(key) => self.load(key, Destination::Play),
            Command::Review(key) => self.load(key, Destination::Review),
            Command::Roster(command) => services.household.send(command),
            Command::Database(command) => self.database.send(command, services),
            Command::Import(command) => self.imports.send(command, services),
            Command::ReviewMatch(row) => self.review_match(row),
            Command::ReviewHabit(lapse) => {
                let habits = self.database.habits().map(Habits::recurring).unwrap_or_default();
                if let Some(habit) = habits.into_iter().find(|habit| habit.lapse == lapse) {
                    let (game, number) = habit.example.clone();
                    self.visit(game, Some(number));
                }
            }
            Command::PlayFromHere(level) => self.play_from_here(level),
            Command::Analyse(scene) => {
                let document = Document::create(scene.game(), Origin::SetUp, &mut services.profile);
                self.review(document.key, Some(document));
            }
            Command::CatchUp if services.options.reviews_at_once => {
                services.reviewer.catch_up(&mut services.profile);
            }
            Command::CatchUp => {}
            Command::AddEngine(path) => self.trials.start(path, services),
            Command::ResetScore => services.profile.reset_score(),
            Command::Refresh => {
                services.profile.refresh();
                services.household.roster.refresh();
            }
        }
        self.follow_games();
    }

    /// Takes the answers that are ready, and returns what has happened since the last call.
    pub fn poll(&mut self) -> Vec<Event> {
        self.update(Wait::No);
        self.services.take_events()
    }

    /// Waits until files are read and written, and the seats and the coach have answered.
    #[cfg(any(test, feature = "dev-tools"))]
    pub fn wait(&mut self) {
        self.update(Wait::Yes);
        self.wait_for_files();
    }

    pub fn wait_for_files(&mut self) {
        self.take_files(Wait::Yes);
        self.follow_games();
        self.services.poll(Wait::Yes);
        self.follow_settings();
    }

    fn update(&mut self, wait: Wait) {
        self.services.poll(wait);
        self.follow_settings();
        self.take_files(wait);
        self.trials.poll(&mut self.services, wait);
        self.session.poll(&mut self.services, wait);
        self.follow_games();
        if let Some(study) = &mut self.study {
            study.poll(&self.session.document, &mut self.services, wait);
        }
        self.trainer.poll(&mut self.services, wait);
        if let Some(running) = &mut self.last_match {
            running.poll(&mut self.services, wait);
        }
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.poll(&self.services, wait);
        }
        self.games.poll(wait);
        if self.imports.poll(&mut self.services, wait) {
            self.database.refresh(&mut self.services);
        }
        self.database.poll(&mut self.services, wait);
    }

    fn take_files(&mut self, wait: Wait) {
        while self.saver.is_saving() {
            for written in self.saver.poll(&mut self.services, wait) {
                self.link_to_file(written);
            }
            self.saver.take_queued().into_iter().for_each(|request| self.save(request));
            if wait == Wait::No {
                break;
            }
        }
        if let Some(opened) = self.opener.poll(&mut self.services, wait) {
            self.show_opened(opened);
        }
        if let Some((saved, destination)) = self.loading.finish(wait) {
            self.show(saved.key, Some(saved), destination);
        }
    }

    fn link_to_file(&mut self, WrittenGame { key, mut file, changed }: WrittenGame) {
        self.opener.forget_file();
        let profile = &mut self.services.profile;
        let own = self.study.as_mut().and_then(|study| study.own.as_mut());
        match own.into_iter().chain([&mut self.session.document]).find(|open| open.key == key) {
            Some(document) => {
                file.is_modified = document.changed != changed;
                document.link_to_file(file, profile);
            }
            None => profile.link_to_file(key, file, changed),
        }
    }

    fn show_opened(&mut self, Opened { saved, is_new, remarks, flaw }: Opened) {
        let key = saved.key;
        self.show(key, Some(saved), Destination::Play);
        self.last_added = is_new.then_some(key);
        self.services.events.push(Event::Opened);
        if !remarks.is_empty() {
            self.services.notify(Notice::Assumed(remarks.clone()));
        }
        if let Some(flaw) = flaw {
            self.services.notify(Notice::Flawed(flaw));
        }
        self.remarks = remarks;
    }

    fn follow_settings(&mut self) {
        let Aids { marks, learning } = self.aids;
        self.session.aids = self.aids;
        self.services.profile.settings.change_here(|settings| {
            settings.marks = marks;
            settings.learning = learning;
        });
    }

    /// Ends a study of a game that has moved on, and notes the open games for the next start.
    fn follow_games(&mut self) {
        self.study.take_if(|study| study.is_outdated(&self.session.document));
        let own =
            self.study.as_ref().and_then(|study| study.own.as_ref()).filter(|own| own.is_stored());
        let games =
            WindowGames { played: self.session.document.key, studied: own.map(|it| it.key) };
        let before = self.stored_window.replace(games);
        if before != Some(games) {
            self.services.profile.set_window(games);
        }
        // What is being opened may be an older state of the game that has just been left.
        if before.is_some_and(|before| before.played != games.played) {
            self.opener.cancel();
        }
    }

    fn save(&mut self, request: SaveRequest) {
        self.session.stop_clock(&mut self.services);
        let played = &self.session.document;
        let studied = self.study.as_ref().map(|study| &**study.document(played));
        let mut open = [Some(&**played), studied, self.games.selected()].into_iter().flatten();
        if let Some(saved) = open.find(|saved| saved.key == request.key) {
            self.saver.start(request, saved, &self.services);
        }
    }

    /// Shows a game, once it has been read if it is not open.
    fn load(&mut self, key: GameKey, destination: Destination) {
        self.loading.cancel();
        if key == self.session.document.key || self.studied().is_some_and(|it| it.key == key) {
            self.show(key, None, destination);
        } else {
            self.loading = self.services.profile.ask(move |it| Some((it.load(key)?, destination)));
        }
    }

    /// A game that is open already stays the one that it is, and `loaded` is dropped.
    fn show(&mut self, key: GameKey, loaded: Option<SavedGame>, destination: Destination) {
        let loaded = loaded.map(Document::from);
        match destination {
            Destination::Review => self.review(key, loaded),
            Destination::Play if key == self.session.document.key => {
                self.services.events.push(Event::Started);
            }
            Destination::Play => {
                let own = self.study.as_mut().and_then(|it| it.own.take_if(|own| own.key == key));
                if let Some(document) = own.or(loaded) {
                    self.play(document);
                }
            }
        }
    }

    fn play(&mut self, document: Document) {
        self.opener.cancel();
        self.loading.cancel();
        self.remarks.clear();
        self.demonstration = None;
        self.session.stop_clock(&mut self.services);
        let last =
            std::mem::replace(&mut self.session, Session::new(document, &self.services)).document;
        self.follow_settings();
        self.way_back = None;
        if self.last_added == Some(last.key) && was_only_browsed(&last, &self.session.document) {
            last.discard(&mut self.services.profile);
        } else {
            self.put_aside(last, Command::Continue);
        }
        self.services.events.push(Event::Started);
        self.session.poll(&mut self.services, Wait::No);
    }

    /// Keeps the player's name and relay for next time. Whether to use a relay is asked each time.
    fn play_friend(&mut self, document: Document, own: FriendSetUp) {
        let colour = document.game.own_colour();
        self.change_settings(move |settings| {
            settings.last_colour = colour.or(settings.last_colour);
            settings.name_for_friends.clone_from(&own.name);
            if let Relay::Named(relay) = &own.route.relay {
                settings.relay.clone_from(relay);
            }
        });
        if document.key == self.session.document.key {
            self.session = Session::new(document, &self.services);
            self.services.events.push(Event::Started);
        } else {
            self.play(document);
        }
    }

    fn review(&mut self, key: GameKey, loaded: Option<Document>) {
        let is_played = key == self.session.document.key;
        let wanted = if is_played { Some(&self.session.document) } else { loaded.as_ref() };
        if wanted.is_some_and(|document| document.game.is_contested()) {
            return self.services.notify(Notice::NoHelpYet);
        }
        self.demonstration = None;
        if is_played && self.session.game().players().is_watched() {
            self.session.send(SessionCommand::Pause, &mut self.services);
        }
        // A game that is under review already keeps its place and its verdicts.
        if self.studied().is_none_or(|studied| studied.key != key) {
            let study = Study::new(loaded.filter(|_| !is_played), &self.session.document);
            if let Some(replaced) = self.study.replace(study).and_then(|study| study.own) {
                self.put_aside(replaced, Command::Review);
            }
        }
        self.send(StudyCommand::Review);
        self.services.events.push(Event::Reviewing);
    }

    /// An imported game opens at the position that was searched for.
    fn review_match(&mut self, row: usize) {
        let Some(found) = self.database.matches().and_then(|matches| matches.at(row)) else {
            return;
        };
        let wanted = self.database.criteria().position.as_ref();
        let set_up = found.game.position_after(0).board.stones().count();
        let moves = wanted.map(|(board, _)| board.stones().count().saturating_sub(set_up));
        match found.own {
            Some(key) => self.load(key, Destination::Review),
            None => self.visit(found.game.clone(), moves),
        }
    }

    /// Shows a game on the Review screen without adding it to the library, after so many `moves`.
    fn visit(&mut self, game: Game, moves: Option<usize>) {
        let document = Document::visit(game);
        self.review(document.key, Some(document));
        if let Some(moves) = moves {
            self.send(StudyCommand::GoInGame(moves));
        }
    }

    fn play_from_here(&mut self, level: Level) {
        let Some((inquiry, studied)) = self.inquiry().zip(self.studied()) else { return };
        let position = inquiry.walk().position();
        let players = Players::default().with(position.to_move.other(), Player::Computer(level));
        let line = inquiry.walk().as_game(&studied.game, position.moves);
        let game = Game::open(Record { players, practice: true, ..line.record().clone() }).0;
        let document = Document::create(game, Origin::Played, &mut self.services.profile);
        self.play(document);
    }

    /// The game is in the library already. `way_back` makes the command that reopens it.
    fn put_aside(&mut self, document: Document, way_back: fn(GameKey) -> Command) {
        if !document.is_stored() {
            return;
        }
        if document.game.is_blank() {
            return document.discard(&mut self.services.profile);
        }
        self.way_back = Some(way_back(document.key));
        // A study that had borrowed the game now owns it.
        if let Some(study) = &mut self.study
            && study.own.is_none()
            && !study.is_outdated(&document)
        {
            study.own = Some(document);
        }
    }

    /// Takes a game that is to be deleted off the screens that have it open.
    fn close(&mut self, key: GameKey) {
        if key == self.session.document.key {
            let document = choose_game(self.settings().new_game, &mut self.services);
            self.session = Session::new(document, &self.services);
        }
        self.study.take_if(|study| study.own.as_ref().is_some_and(|own| own.key == key));
        self.way_back.take_if(|it| [Command::Continue(key), Command::Review(key)].contains(it));
    }
}

/// Whether `last` was only looked at on the way to `next`, in the same collection. Its file has it,
/// and going through hundreds of games is not to fill the library with them.
fn was_only_browsed(last: &SavedGame, next: &SavedGame) -> bool {
    let is_untouched = last.origin == Origin::Opened && last.started == last.changed;
    let files = last.file.as_ref().zip(next.file.as_ref());
    is_untouched
        && files.is_some_and(|(a, b)| a.path == b.path && a.games == b.games && a.index != b.index)
}

/// Sets a game up, and keeps the choices for next time.
fn choose_game(choices: NewGame, services: &mut Services) -> Document {
    let document = new_game(choices, services);
    let person = document.game.own_colour();
    services.profile.settings.change(move |settings| {
        settings.new_game = choices;
        settings.last_colour = person.or(settings.last_colour);
    });
    document
}

impl Drop for Controller {
    /// Finishes what is being written, and waits for nothing else.
    fn drop(&mut self) {
        self.session.stop_clock(&mut self.services);
        self.opener.cancel();
        self.loading.cancel();
        self.take_files(Wait::Yes);
        if let Some(running) = &mut self.last_match {
            running.poll(&mut self.services, Wait::No);
        }
    }
}
