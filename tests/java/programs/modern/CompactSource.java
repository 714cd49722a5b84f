// jdk: 25
// not on 8: its launcher needs a static main
record Task(String title, int minutes) { }

enum Mood { FRESH, TIRED }

static final int LIMIT = 60;
final List<Task> tasks = new ArrayList<>();
int spent;

Mood work(Task task) {
    spent += task.minutes();
    return spent > LIMIT ? Mood.TIRED : Mood.FRESH;
}

class Timer {
    public String toString() { return spent + " minutes"; }
}

void main() {
    tasks.addAll(List.of(new Task("read", 25), new Task("write", 30), new Task("check", 15)));
    for (var task : tasks) IO.println(task.title() + ": " + work(task));
    Function<Task, String> title = Task::title;
    IO.print(tasks.stream().map(title).collect(Collectors.joining("+")));
    IO.println();
    IO.println(new Timer() + " " + getClass().getName() + " " + Task.class.getName());
}
