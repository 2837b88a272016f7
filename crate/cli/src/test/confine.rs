//! Confining a native run. The command starts itself with [`FLAG`], gives up its rights, and then
//! becomes the program, so that not one instruction of the program runs unconfined.

use std::{ffi::OsString, io, process::Command};

pub const FLAG: &str = "--confined";

/// A command that runs the other one confined to the folder that it is started in.
pub fn confined(command: &Command) -> io::Result<Command> {
    let mut launcher = Command::new(std::env::current_exe()?);
    launcher.arg(FLAG).arg(command.get_program()).args(command.get_args());
    launcher.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Ok(launcher)
}

#[cfg(not(target_os = "linux"))]
pub fn is_possible() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn launch(_: &[OsString]) -> String {
    "this system cannot confine a program".into()
}

/// The restrictions hold only for the thread that asks for them.
#[cfg(target_os = "linux")]
pub fn is_possible() -> bool {
    std::thread::spawn(|| linux::restrict().is_ok()).join().unwrap_or(false)
}

/// It returns only if it fails, with the cause.
#[cfg(target_os = "linux")]
pub fn launch(command: &[OsString]) -> String {
    use std::os::unix::process::CommandExt;

    let Some((program, arguments)) = command.split_first() else { return "no program".into() };
    match linux::restrict().and_then(|()| linux::cap_memory()) {
        Ok(()) => Command::new(program).args(arguments).env("TMPDIR", ".").exec().to_string(),
        Err(error) => error.to_string(),
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::error::Error;

    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
        path_beneath_rules,
    };
    use rustix::process::{Resource, Rlimit, setrlimit};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    const MEMORY: u64 = 2 << 30;
    const FILE_SIZE: u64 = 256 << 20;

    pub fn restrict() -> Result<(), Box<dyn Error>> {
        let writing = AccessFs::from_write(ABI::V3);
        let status = Ruleset::default()
            .handle_access(writing)?
            .scope(Scope::from_all(ABI::V6))?
            .create()?
            .add_rules(path_beneath_rules([".", "/dev/null"], writing))?
            .restrict_self()?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err("the kernel has no Landlock".into());
        }
        // Landlock sees only TCP. Without a group of its own, no child outlives the run.
        let refused =
            [libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_setsid, libc::SYS_setpgid];
        let rules = refused.into_iter().map(|call| (call as _, Vec::new())).collect();
        let (allow, refuse) = (SeccompAction::Allow, SeccompAction::Errno(libc::EPERM as u32));
        let filter = SeccompFilter::new(rules, allow, refuse, std::env::consts::ARCH.try_into()?)?;
        Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
    }

    pub fn cap_memory() -> Result<(), Box<dyn Error>> {
        for (resource, most) in [(Resource::Data, MEMORY), (Resource::Fsize, FILE_SIZE)] {
            let own = rustix::process::getrlimit(resource).current;
            let most = Some(own.map_or(most, |own| own.min(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        Ok(())
    }
}
