// jdk: 8
public class Patterns99 {
	public static void main(String[] args)
	{
		//九九乘法表的前四行
		for(int i=1;i<=4;i++)
		{
			for(int j=1;j<=i;j++)
				System.out.print(j+"×"+i+"="+i*j+'\t');
			System.out.println();
		}
		//水仙花数
		for(int n=100;n<1000;n++){
			int a=n/100,b=n/10%10,c=n%10;
			if(Math.pow(a,3)+Math.pow(b,3)+Math.pow(c,3)==n) System.out.print(n+"，");
		}
		System.out.println();
		//杨辉三角
		int yh[][]=new int[5][];
		for(int i=0;i<yh.length;i++){
			yh[i]=new int[i+1];
			yh[i][0]=yh[i][i]=1;
			for(int j=1;j<i;j++) yh[i][j]=yh[i-1][j-1]+yh[i-1][j];
			for(int x:yh[i]) System.out.printf("%3d",x);
			System.out.println();
		}
		int year=2100;
		System.out.println(year+"年"+((year%4==0&&year%100!=0)||year%400==0?"是":"不是")+"闰年");
		StringBuilder 密文=new StringBuilder();
		for(char ch:"xyz Abc".toCharArray()) 密文.append(Character.isLowerCase(ch)?(char)('a'+(ch-'a'+3)%26):ch);
		System.out.println(密文.reverse());
	}
}
