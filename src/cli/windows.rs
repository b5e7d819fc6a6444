//! A console on Windows, for a program that starts without one so that none opens behind the game.
//!
//! A shell does not wait for such a program. Printing into the shell's console is harmless, but
//! reading there would take every other line from the shell, so a terminal game gets its own.

use std::io::{self, IsTerminal};
use std::ptr;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, FreeConsole, GetStdHandle,
    STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Has the streams that lead nowhere use the console that the program was started from, if any.
pub fn join_console() {
    // SAFETY: it takes no pointer, and does nothing if there is no such console.
    keeping_redirections(|| _ = unsafe { AttachConsole(ATTACH_PARENT_PROCESS) });
}

/// Opens a console for a game that reads what is typed, unless its input is a file or a pipe.
pub fn own_console() {
    if redirections()[0].1.is_none() {
        // SAFETY: neither takes an argument, and std looks a stream's handle up at each use.
        keeping_redirections(|| _ = unsafe { (FreeConsole(), AllocConsole()) });
    }
}

/// Runs the window apart from the console, whose closing would end it. An error is shown in a box,
/// since whoever starts the game from its icon would see nothing else.
pub fn without_console(window: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    let kept = redirections();
    // SAFETY: it takes no argument. Writing to a null handle does nothing, where the number of a
    // closed one could come to mean a file.
    unsafe {
        FreeConsole();
        for (stream, handle) in kept {
            SetStdHandle(stream, handle.unwrap_or(ptr::null_mut()));
        }
    }
    window().inspect_err(|reason| {
        let [text, title] = [reason.as_str(), "Gomoku"]
            .map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both strings end in 0 and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    })
}

/// Getting a console can replace all three streams, even those that the user has redirected.
fn keeping_redirections(get_console: impl FnOnce()) {
    let kept = redirections();
    get_console();
    for (stream, handle) in kept {
        if let Some(handle) = handle {
            // SAFETY: the handle is the stream's own from a moment ago, and is still open.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
}

/// Input, output and errors, each with its handle if that leads somewhere other than a console.
fn redirections() -> [(STD_HANDLE, Option<HANDLE>); 3] {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    streams.map(|(stream, is_console)| {
        // SAFETY: both only ask, and a null or invalid handle has the unknown type.
        let (handle, kind) = unsafe {
            let handle = GetStdHandle(stream);
            (handle, GetFileType(handle))
        };
        (stream, (kind != FILE_TYPE_UNKNOWN && !is_console).then_some(handle))
    })
}
