// Exported by app/src/lib.rs. It starts UIKit and never returns.
void start_app(void);

int main(void) {
    start_app();
    return 0;
}
