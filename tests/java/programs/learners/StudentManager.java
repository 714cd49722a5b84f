// jdk: 8
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;

/**
 * 练习：用集合保存学生，排序后删除不及格的。
 */
public class StudentManager {
    public static void main(String[] args) {
        ArrayList<Student> 名单 = new ArrayList<Student>();
        名单.add(new Student("小雨", 88));
        名单.add(new Student("阿明", 59));
        名单.add(new Student("大勇", 95));
        // 匿名内部类：按成绩从高到低
        Collections.sort(名单, new Comparator<Student>() {
            @Override
            public int compare(Student o1, Student o2) {
                return o2.getScore() - o1.getScore();
            }
        });
        System.out.println("排序后：" + 名单);
        Iterator<Student> it = 名单.iterator();
        while (it.hasNext()) {
            if (it.next().getScore() < 60) {
                it.remove(); // 必须用迭代器删除
            }
        }
        System.out.println("及格人数：" + 名单.size() + "，第一名：" + 名单.get(0));
    }
}

class Student {
    private String name;
    private int score;

    public Student(String name, int score) {
        super();
        this.name = name;
        this.score = score;
    }

    public int getScore() { return score; }

    @Override
    public String toString() { return "Student{name='" + name + '\'' + ", score=" + score + '}'; }
}
