fn main() -> std::process::ExitCode {
    molehill::run_command_line()
}
