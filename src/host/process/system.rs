//! The system calls of process control that `std` lacks.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// A started program, the leader of a process group of its own.
#[derive(Clone, Copy)]
pub struct Group(libc::pid_t);

/// What the system counted for a program and the children it waited for.
pub struct Ended {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Makes `command` start in a new process group, with a stack of up to `stack_bytes`, no core
/// dumps, and an end after `cpu_seconds` even if its supervisor is gone.
pub fn confine(command: &mut Command, stack_bytes: u64, cpu_seconds: u64) {
    let limits = [
        (libc::RLIMIT_STACK, stack_bytes),
        (libc::RLIMIT_CPU, cpu_seconds),
        (libc::RLIMIT_CORE, 0),
    ];
    let apply = move || {
        for (resource, wanted) in limits {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: `limit` is a valid `rlimit` for both calls. A refusal leaves the old limit.
            unsafe {
                if libc::getrlimit(resource, &mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
        }
        Ok(())
    };
    // SAFETY: `apply` makes only plain system calls: it takes no lock and allocates nothing, so it
    // may run between fork and exec.
    unsafe { command.process_group(0).pre_exec(apply) };
}

/// Makes a write past the limit on file size fail, where it would end this process.
pub fn ignore_file_size_signal() {
    // SAFETY: ignoring a signal installs no code, and nothing else here handles this one.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

impl Group {
    /// Starts a command that `confine` has prepared. `wait` reaps it.
    pub fn spawn(command: &mut Command) -> io::Result<Group> {
        command.spawn().map(|child| Group(child.id() as libc::pid_t))
    }

    #[cfg(target_os = "linux")]
    pub fn id(self) -> libc::pid_t {
        self.0
    }

    /// Ends every process of the group.
    pub fn kill(self) {
        // SAFETY: no memory is passed, and the id is that of a group that this process created.
        unsafe { libc::killpg(self.0, libc::SIGKILL) };
    }

    /// Waits for the leader to end.
    pub fn wait(self) -> io::Result<Ended> {
        // SAFETY: `rusage` is a struct of integers, for which all zeros is a valid value.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live values of the types that the call fills in.
        while unsafe { libc::wait4(self.0, &mut status, 0, &mut usage) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
        let rss_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        Ok(Ended {
            status: ExitStatus::from_raw(status),
            cpu: time(usage.ru_utime) + time(usage.ru_stime),
            peak_bytes: usage.ru_maxrss as u64 * rss_unit,
        })
    }
}
